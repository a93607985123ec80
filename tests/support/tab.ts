import type { Locator, Page } from "@playwright/test";

type Point = { x: number; y: number };

/** One user's browser tab. It acts with the mouse alone, and counts its gestures and its writes. */
export class Tab {
  readonly page: Page;
  gestures = 0;
  /** Write requests sent, and how many of them had to wait for an earlier one's reply. */
  writes = 0;
  roundTrips = 0;
  #replied = true;

  constructor(page: Page) {
    this.page = page;
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        if (!String(payload).startsWith('{"event":"write",')) return;
        this.writes++;
        if (this.#replied) this.roundTrips++;
        this.#replied = false;
      });
      socket.on("framereceived", ({ payload }) => {
        if (String(payload).startsWith('{"event":"writeReply"')) this.#replied = true;
      });
    });
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(
      () => "game" in globalThis && game.ready && document.getElementById("soda6-hand"),
    );
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** Queues the next dice as `[face, size]`. Dice are rolled on the GM's tab. */
  async loadDice(...dice: [number, number][]): Promise<void> {
    await this.page.evaluate((queue) => {
      CONFIG.Dice.randomUniform = () => {
        const [face, size] = queue.shift() ?? [];
        if (!face || !size) throw new Error("The test has no die left");
        return 1 - (face - 0.5) / size;
      };
    }, dice);
  }

  card(name: string): Locator {
    return this.page
      .locator("#soda6-hand .soda6-card")
      .filter({ has: this.page.getByRole("button", { name, exact: true }) });
  }

  get reports(): Locator {
    return this.page.locator(".chat-message .soda6-report");
  }

  report(title: string): Locator {
    return this.reports.filter({ has: this.page.getByRole("heading", { name: title, exact: true }) }).last();
  }

  row(name: string): Locator {
    return this.page.locator(".soda6-row").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  get tracker(): Locator {
    return this.page.locator("#combat");
  }

  get question(): Locator {
    return this.page.locator(".soda6-question");
  }

  get notices(): Locator {
    return this.page.locator("#notifications");
  }

  /** Where the middle of a square of the map is on the screen. */
  square(column: number, row: number): Promise<Point> {
    return this.page.evaluate(
      ({ x, y }) => {
        const point = canvas.clientCoordinatesFromCanvas({ x, y });
        return { x: point.x, y: point.y };
      },
      { x: column * 100 + 50, y: row * 100 + 50 },
    );
  }

  async #locate(target: string | Locator | Point): Promise<Point> {
    if (typeof target === "string") {
      return this.page.evaluate((name) => {
        const { x, y } = canvas.clientCoordinatesFromCanvas(
          canvas.scene.tokens.getName(name).getCenterPoint(),
        );
        return { x, y };
      }, target);
    }
    if ("x" in target) return target;
    // The hand or tracker may be drawn again under us. A hover waits that out, and scrolls.
    let box = null;
    while (!box) box = await target.hover().then(() => target.boundingBox());
    return { x: box.x + box.width / 2, y: box.y + box.height / 3 };
  }

  async drag(from: string | Locator | Point, to: string | Locator | Point, shift = false): Promise<void> {
    const { mouse, keyboard } = this.page;
    const [start, end] = [await this.#locate(from), await this.#locate(to)];
    this.gestures++;
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: 4 });
    if (shift) await keyboard.down("Shift");
    await mouse.move(end.x + 1, end.y);
    await mouse.up();
    if (shift) await keyboard.up("Shift");
  }

  /** Drags a card of the hand onto a token by name, a tracker row or a point. */
  drop(card: string, target: string | Locator | Point, shift = false): Promise<void> {
    return this.drag(this.card(card), target, shift);
  }

  async click(target: Locator, shift = false): Promise<void> {
    this.gestures++;
    await target.click({ modifiers: shift ? ["Shift"] : [] });
  }

  /** Presses a button of the open dialog. */
  confirm(button: string): Promise<void> {
    return this.click(this.page.locator("dialog, .soda6-dialog").getByRole("button", { name: button }));
  }

  play(card: string, shift = false): Promise<void> {
    return this.click(this.card(card).locator(".soda6-play"), shift);
  }

  async select(name: string): Promise<void> {
    const { x, y } = await this.#locate(name);
    this.gestures++;
    await this.page.mouse.click(x, y);
    await this.holds(name);
  }

  /** Waits until the hand shows this actor's cards. */
  async holds(name: string): Promise<void> {
    await this.page.locator(".soda6-holder").getByText(name, { exact: true }).waitFor();
  }

  async mark(name: string): Promise<void> {
    const { x, y } = await this.#locate(name);
    this.gestures++;
    await this.page.mouse.move(x, y);
    await this.page.keyboard.press("t");
  }

  async openSheet(name: string): Promise<Locator> {
    const { x, y } = await this.#locate(name);
    await this.page.mouse.dblclick(x, y);
    return this.page.locator(".soda6-window:has(.soda6-sheet)").first();
  }

  /** What the documents say about a token and its actor, and what the token shows. */
  token(name: string) {
    return this.page.evaluate((name) => {
      const token = canvas.scene.tokens.find((token) => token.name === name);
      const { life, armor, energy, sanity, weakness, xp, effects } = token.actor.system;
      return {
        ...{ x: token.x as number, y: token.y as number, weakness, xp },
        ...{ life: life?.value, armor: armor.value, energy: energy?.value, sanity: sanity?.value },
        effects: Object.fromEntries(Object.values(effects).map(({ kind, value }) => [kind, value])),
        ...token.object.marks,
      };
    }, name);
  }

  round(): Promise<number | undefined> {
    return this.page.evaluate(() => game.combat?.round);
  }
}
