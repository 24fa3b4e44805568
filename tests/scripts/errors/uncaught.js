class Stack {
  top() {
    return this.items.length;
  }
}
function peek(stack) {
  return stack.top();
}
console.log("before");
peek(new Stack());
