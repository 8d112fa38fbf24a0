import seedrandom from "seedrandom";

/** The seeded choices of the generator of games. */
export class Dice {
  private readonly random: () => number;

  constructor(seed: string) {
    this.random = seedrandom(seed);
  }

  chance = (share: number) => this.random() < share;
  between = (least: number, most: number) => least + Math.floor(this.random() * (most - least + 1));
  pick = <Item>(...items: Item[]) => items[this.between(0, items.length - 1)];
  either = (...makers: ((() => string) | false)[]) => this.pick(...makers.filter((maker) => maker !== false))();
}
