import type { IncomingMessage, RequestListener } from "node:http";
import sirv from "sirv";
import type { Manifest } from "../common/protocol.ts";
import type { Sources } from "../common/sources.ts";

/** Refusing other names keeps a web page from reaching the table by pointing its own name at loopback. */
export function isLocal({ headers }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost|table\.test)(:\d+)?$/i.test(headers.host ?? "");
}

/** A browser always names the page that opens a socket. Other programs on this computer may not. */
export function isSameOrigin({ headers }: IncomingMessage): boolean {
  return headers.origin === undefined || headers.origin === `http://${headers.host}`;
}

// Handlebars and pixi.js compile code at run time. Inline scripts, as in a hostile message, never run.
const POLICY =
  "script-src 'self' 'unsafe-eval' blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

export function serveFiles(
  clientDir: string,
  systemDir: string,
  manifest: Manifest,
  world: () => Sources,
): RequestListener {
  const client = sirv(clientDir, { dev: true, etag: true });
  const system = sirv(systemDir, { dev: true, etag: true, extensions: [] });
  const prefix = `/systems/${manifest.id}/`;
  return (request, response) => {
    const url = request.url ?? "/";
    response.setHeader("Content-Security-Policy", POLICY);
    if (!isLocal(request)) response.writeHead(403).end("The practice table answers on localhost only.");
    else if (url === "/api/join") {
      const users = world()
        .all("User")
        .map(({ name, role, color, character }) => {
          const actor = world().find("Actor", character)?.source;
          return { name, role, color, character: actor?.name, img: actor?.img };
        });
      response.setHeader("Content-Type", "application/json");
      response.end(JSON.stringify({ title: manifest.title, users }));
    } else if (url.startsWith(prefix)) {
      request.url = url.slice(prefix.length - 1);
      system(request, response);
    } else client(request, response);
  };
}
