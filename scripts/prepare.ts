// npm runs this before it packs, and when it installs from git. It also does after `npm ci`, which needs no build.
if (process.env.npm_command !== "ci") await import("./build.ts");

export {};
