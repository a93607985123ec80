import { parseAst, type Plugin } from "vite";

/**
 * Rewrites a chunk's function declarations as arrows, which minify to about ten bytes less each. Minifiers
 * leave this alone because declarations are hoisted, so the arrows are put before everything else.
 */
export function asArrows(code: string): string {
  const arrows: string[] = [];
  const rest: string[] = [];
  const constructed = new Set(
    code.match(/(?<=\b(?:new|extends|instanceof) )[\w$]+|[\w$]+(?=\.prototype\b)/g),
  );
  for (const node of parseAst(code).body) {
    const text = code.slice(node.start, node.end);
    if (
      node.type === "FunctionDeclaration" &&
      node.id &&
      node.body &&
      !node.generator &&
      !constructed.has(node.id.name) &&
      !/\b(this|arguments|new\.target)\b/.test(text)
    ) {
      const [parameters, body] = [
        code.slice(node.id.end, node.body.start),
        code.slice(node.body.start, node.end),
      ];
      arrows.push(`var ${node.id.name} = ${node.async ? "async" : ""}${parameters}=> ${body};`);
    } else rest.push(text);
  }
  return [...arrows, ...rest].join("\n");
}

export const arrows: Plugin = {
  name: "arrows",
  renderChunk: (code) => ({ code: asArrows(code), map: null }),
};
