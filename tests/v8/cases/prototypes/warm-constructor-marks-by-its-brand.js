// The constructor itself adds the brand of private methods, so its first warm store makes the prototype fast.
class Warm { #method() {} constructor() {} }
class Cold { #method() {} constructor() {} }
%EnsureFeedbackVectorForFunction(Warm);
new Warm();
new Cold();
console.log(%HasFastProperties(Warm.prototype), %HasFastProperties(Cold.prototype));
