import fs from "node:fs";
import path from "node:path";
import { builtSystem, messageOf, UserError, type Host } from "./host.ts";

/** Copies the built system into a Foundry user data folder, in place of any older copy. */
export function install(folder: string, host: Host): number {
  const source = builtSystem(host);
  try {
    const target = path.join(dataFolder(path.resolve(folder)), "systems", "soda6");
    if (fs.existsSync(path.join(target, ".git")))
      throw new UserError(`${target} is a git checkout, which installing would replace. Move it first.`);
    replace(source, target);
    host.out(`Installed Soda 6 in ${target}. Restart Foundry to load it.`);
    return 0;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot install into ${folder}: ${messageOf(error)}`, { cause: error });
  }
}

function isFolder(name: string): boolean {
  return fs.statSync(name, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function dataFolder(root: string): string {
  if (!isFolder(root)) throw new UserError(`${root} is not a folder.`);
  const data = path.join(root, "Data");
  if (isFolder(data)) return data;
  throw new UserError(
    path.basename(root) === "Data"
      ? `${root} is the Data folder itself. Give the folder that holds it: ${path.dirname(root)}`
      : `${root} is not a Foundry user data folder: it has no Data folder. Foundry shows the right one as "User Data Path" in its configuration.`,
  );
}

/** Copies beside the target first and then swaps by renaming, so that a failure never leaves half a copy. */
function replace(source: string, target: string): void {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const stage = fs.mkdtempSync(path.join(path.dirname(target), ".soda6-"));
  const [fresh, old] = [path.join(stage, "new"), path.join(stage, "old")];
  let stranded = false;
  try {
    fs.cpSync(source, fresh, { recursive: true, dereference: true });
    if (fs.lstatSync(target, { throwIfNoEntry: false })) {
      fs.renameSync(target, old);
      stranded = true;
    }
    try {
      fs.renameSync(fresh, target);
      stranded = false;
    } finally {
      if (stranded) fs.renameSync(old, target);
      stranded = false;
    }
  } finally {
    // If even putting it back failed, the stage holds the only old copy.
    if (!stranded) fs.rmSync(stage, { recursive: true, force: true });
  }
}
