import { chromium } from "@playwright/test";
import build from "../e2e/support/build.js";
import { findChromium } from "../e2e/support/chromium.js";
import { Server } from "../e2e/support/server.js";

/** Runs something with a server on loopback and a browser, and clears both away. */
export async function withBrowser(run) {
  build();
  const server = new Server();
  await server.start();
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });
  try {
    await run(server, browser);
  } finally {
    await browser.close();
    await server.remove();
  }
}

/** The value that a share of the others lie below. */
export function share(values, part) {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))].toFixed(1));
}
