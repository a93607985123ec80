import { buildCommand } from "./command.ts";
import { buildSystem } from "./system.ts";

const dist = process.argv[2] ?? "dist";
await Promise.all([buildSystem(dist), buildCommand(dist)]);
