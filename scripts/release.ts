import { messageOf } from "../src/cli/host.ts";
import manifest from "../system.json" with { type: "json" };
import { addressesOf } from "./addresses.ts";
import { buildSystem } from "./system.ts";

try {
  const [repository, tag] = process.argv.slice(2);
  if (!repository || !tag) throw new Error("Usage: npm run release -- REPOSITORY_URL TAG");
  await buildSystem("dist", { addresses: addressesOf(repository, tag, manifest.version) });
  console.log(`Attach dist/soda6.zip and dist/soda6/system.json to the release ${tag}.`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
