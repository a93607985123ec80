import type { Page } from "@playwright/test";

type Pair = [number, number];

/** Where the middle of a square is in the window. */
export async function square(page: Page, column: number, row: number): Promise<Pair> {
  const middle = { x: column * 100 + 50, y: row * 100 + 50 };
  const { x, y } = await page.evaluate((point) => canvas.clientCoordinatesFromCanvas(point), middle);
  return [x, y];
}

export async function drag(page: Page, from: Pair, to: Pair): Promise<void> {
  await page.mouse.move(...(await square(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await square(page, ...to)));
  await page.mouse.up();
}
