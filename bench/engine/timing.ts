/** Sets something up, untimed, and gives the work to time. */
export type Trial = () => () => void;

/**
 * The microseconds of processor time that each trial takes. They take turns, so that a busy machine slows all alike.
 * Other work only ever adds time, so the figure is the lower quartile, which also leaves out the warming up.
 */
export function costsOf(trials: readonly Trial[], samples: number): number[] {
  const costs = trials.map((): number[] => []);
  for (let sample = 0; sample < samples; sample++)
    trials.forEach((trial, place) => {
      const work = trial();
      // Nobody pays for the garbage of the trial before. What survives the first sweep is moved out by the second.
      for (let sweep = 0; sweep < 2; sweep++) gc?.({ type: "minor" });
      const before = process.cpuUsage();
      work();
      const { user, system } = process.cpuUsage(before);
      costs[place]?.push(user + system);
    });
  return costs.map((all) => all.sort((a, b) => a - b)[all.length >> 2] ?? NaN);
}

/** Such as `1.10× (11.0 µs against 10.0 µs)`. */
export function against(many: number, few: number): string {
  const time = (cost: number): string =>
    many < 1000 ? `${cost.toFixed(1)} µs` : `${(cost / 1000).toFixed(2)} ms`;
  return `${(many / few).toFixed(2)}× (${time(many)} against ${time(few)})`;
}
