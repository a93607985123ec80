import fs from "node:fs";
import path from "node:path";
import { builtSystem, messageOf, UserError, type Host } from "./host.ts";

/** Copies the built system into a Foundry user data folder, in place of any older copy. */
export function install(folder: string, host: Host): number {
  const source = builtSystem(host);
  try {
    const target = installedAt(folder);
    if (fs.existsSync(target) && !isPartOf(target, source))
      host.out(`The older copy is kept in ${keep(target)}.`);
    replace(source, target);
    host.out(`Installed Soda 6 in ${target}. Restart Foundry to load it.`);
    return 0;
  } catch (error) {
    if (error instanceof UserError) throw error;
    // Windows will not move a pack that Foundry has open.
    const advice = /^(EBUSY|EPERM)/.test(messageOf(error)) ? ". If Foundry is running, stop it first." : "";
    throw new UserError(`cannot install into ${folder}: ${messageOf(error)}${advice}`, { cause: error });
  }
}

/** The system's place in a user data folder. It refuses a place that is not ours to replace. */
export function installedAt(folder: string): string {
  const target = path.join(dataFolder(path.resolve(folder)), "systems", "soda6");
  const found = fs.lstatSync(target, { throwIfNoEntry: false });
  let kind: string | undefined;
  if (found?.isSymbolicLink()) kind = `a link to ${fs.readlinkSync(target)}`;
  else if (found && !found.isDirectory()) kind = "a file";
  else if (fs.existsSync(path.join(target, ".git"))) kind = "a git checkout";
  if (kind) throw new UserError(`${target} is ${kind}, so it was left alone. Move it away to install.`);
  return target;
}

function isFolder(name: string): boolean {
  return fs.statSync(name, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function dataFolder(root: string): string {
  if (!isFolder(root)) throw new UserError(`${root} is not a folder.`);
  const data = path.join(root, "Data");
  // Many a project has a folder of that name. An empty one is a new volume that Foundry has yet to fill.
  const names = isFolder(data) ? fs.readdirSync(data) : undefined;
  if (names?.length === 0 || names?.some((name) => ["systems", "worlds", "modules"].includes(name)))
    return data;
  if (path.basename(root) === "Data")
    throw new UserError(
      `${root} is the Data folder itself. Give the folder that holds it: ${path.dirname(root)}`,
    );
  const lack = names ? "its Data folder has no systems, worlds or modules" : "it has no Data folder";
  throw new UserError(
    `${root} is not a Foundry user data folder: ${lack}. Foundry shows the right one as "User Data Path" in its configuration.`,
  );
}

/** Whether `whole` has all that is in `part`, byte for byte. */
function isPartOf(part: string, whole: string): boolean {
  const [own, other] = [fs.lstatSync(part), fs.lstatSync(whole, { throwIfNoEntry: false })];
  if (own.isDirectory() && other?.isDirectory())
    return fs.readdirSync(part).every((name) => isPartOf(path.join(part, name), path.join(whole, name)));
  return own.isFile() && other?.isFile() === true && fs.readFileSync(part).equals(fs.readFileSync(whole));
}

/** Users upload pictures into a system's folder and edit its packs, so it is saved, where Foundry will not load it. */
function keep(target: string): string {
  const shelf = path.join(target, "../../soda6-replaced");
  fs.mkdirSync(shelf, { recursive: true });
  const kept = fs.mkdtempSync(path.join(shelf, `${new Date().toISOString().slice(0, 10)}-`));
  fs.cpSync(target, kept, { recursive: true, verbatimSymlinks: true });
  return kept;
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
