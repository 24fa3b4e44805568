let shape: { size: number ] = {};
