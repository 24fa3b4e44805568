// Construction through super, with fields, private members, accessors and instanceof.
class Entity {
  static made = 0;
  #health = 100;
  constructor(x, y) {
    this.x = x;
    this.y = y;
    Entity.made++;
  }
  get health() {
    return this.#health;
  }
  hit(damage) {
    this.#health -= damage;
  }
}
class Knight extends Entity {
  armour = 3;
  hit(damage) {
    super.hit(damage - this.armour);
  }
}
class Captain extends Knight {
  constructor(x, y, rank) {
    super(x, y);
    this.rank = rank;
  }
}

function main() {
  let total = 0;
  for (let i = 0; i < 900000; i++) {
    const entity = i % 3 === 0 ? new Entity(i, 1) : i % 3 === 1 ? new Knight(i, 2) : new Captain(i, 3, 1);
    entity.hit(i & 15);
    total += entity.health + entity.y + (entity instanceof Knight ? 1 : 0);
  }
  console.log(total, Entity.made);
}
main();
