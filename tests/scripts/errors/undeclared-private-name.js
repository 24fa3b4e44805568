class Box {
  read() {
    return this.#value;
  }
}
