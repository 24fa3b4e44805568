// Double arithmetic on fields: particles that attract each other.
class Particle {
  constructor(index) {
    this.x = (index % 3) + 0.25;
    this.y = index * 0.7 + 0.1;
    this.speedX = 0.01 * index + 0.005;
    this.speedY = -0.02;
    this.mass = 1.5 + index / 10;
  }
}

function advance(particles, time) {
  for (let i = 0; i < particles.length; i++) {
    const a = particles[i];
    for (let j = i + 1; j < particles.length; j++) {
      const b = particles[j];
      const dx = a.x - b.x;
      const dy = a.y - b.y;
      const squared = dx * dx + dy * dy + 0.01;
      const pull = time / (squared * Math.sqrt(squared));
      a.speedX -= dx * b.mass * pull;
      a.speedY -= dy * b.mass * pull;
      b.speedX += dx * a.mass * pull;
      b.speedY += dy * a.mass * pull;
    }
  }
  for (const particle of particles) {
    particle.x += time * particle.speedX;
    particle.y += time * particle.speedY;
  }
}

const particles = Array.from({ length: 8 }, (_, index) => new Particle(index));
for (let turn = 0; turn < 60000; turn++) advance(particles, 0.001);
console.log(particles[0].x.toFixed(6), particles[7].y.toFixed(6));
