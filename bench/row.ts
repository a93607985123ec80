/** One line of the benchmark's table. */
export interface Row {
  measure: string;
  value: string;
  goal: string;
}
