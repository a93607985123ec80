/** Every value exported here is a member of `foundry.data.fields`. */
export { DataField } from "./field.ts";
export * from "./scalars.ts";
export * from "./containers.ts";
