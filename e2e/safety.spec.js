import { beforeFirstDraw, tapMap } from "./support/forge.js";
import { inBothGames } from "./support/games.js";
import { expect, phone, test } from "./support/test.js";

inBothGames((game, begin) => {
  test(`the X-card takes one tap, from a dialog too, and names nobody, in ${game}`, async ({ server, open }) => {
    const seats = await begin(server);
    const [ana, ben] = [await open(seats[0].link()), await open(seats[1].link(), phone)];
    await ben.shot(`100-plain-${game}-phone`);
    await ana.menu("The notebook");
    await ben.tap("Menu");
    await ben.shot(`101-menu-${game}-phone`);
    await ben.tap(ben.page.getByRole("dialog").getByRole("button", { name: "Play the X-card" }));

    for (const player of [ana, ben]) await expect(player.page.getByRole("dialog")).toHaveCount(0);
    await expect(ana.page.locator(".pause")).toContainText("Someone played the X-card");
    await expect(ana.page.locator(".pause")).toContainText("John Stavropoulos");
    await expect(ben.page.locator("#pause")).toHaveJSProperty(
      "innerHTML",
      await ana.page.locator("#pause").innerHTML(),
    );
    await ana.shot(`102-x-card-${game}`);
    await ben.shot(`102-x-card-${game}-phone`);
    expect((await seats[0].get()).moves.filter((move) => move.group === "game")).toEqual([]);

    await ana.tap("Play on");
    await expect(ana.waiting).toContainText("Your move");
    await ben.tap("Pause the table");
    await expect(ana.page.locator(".pause")).toContainText("Someone needs a pause");
    expect((await seats[0].events("paused")).map((event) => event.seat)).toEqual(["", ""]);
  });

  test(`anyone veils a line, and its author brings it back or erases it, in ${game}`, async ({ server, open }) => {
    const seats = await begin(server);
    const [ben, cy] = [await open(seats[1].link()), await open(seats[2].link(), phone)];
    await seats[1].do("say", { text: "The maggots sing" });
    await cy.tap("Story");
    await cy.tap(cy.story.getByText("The maggots sing"));
    await cy.shot(`103-line-${game}-phone`);
    await cy.tap("About this line");
    await expect(cy.button("Veil")).toBeVisible();
    await expect(cy.button("Erase…")).toHaveCount(0);
    await cy.tap("Veil");
    for (const player of [ben, cy]) {
      await expect(player.story).toContainText("hidden words");
      await expect.poll(() => player.page.content()).not.toContain("maggots");
    }

    await ben.menu("Take back or correct");
    await ben.tap(/^Reword, veil or erase/);
    await ben.shot(`104-texts-${game}`);
    await ben.tap("Bring back");
    await expect(cy.story).toContainText("The maggots sing");
    await ben.tap(ben.page.locator(".leaf", { hasText: "maggots" }).getByRole("button", { name: "Erase…" }));
    await ben.tap("Erase for good");
    await expect(cy.story).toContainText("Ben erases something for good.");
    for (const player of [ben, cy]) await expect.poll(() => player.page.content()).not.toContain("maggots");
  });
});

test("lines and veils are added unsigned, before and during a war", async ({ server, open }) => {
  const seats = await server.seat("forge", "Ana", "Ben", "Cy");
  const [ana, ben] = [await open(seats[0].link()), await open(seats[1].link(), phone)];
  await ben.tap(/^Lines and veils/);
  await ben.tap("Add a topic");
  await ben.type("The topic", "Torture");
  await ben.shot("105-topic-phone");
  await ben.tap("Add it");
  await expect(ana.button(/^Lines and veils/)).toContainText("Left out · Torture");

  await seats[0].do("start");
  await ben.menu("Lines and veils");
  await ben.tap("Add a topic");
  await ben.type("The topic", "Hunger");
  await ben.tick("Only suggested");
  await ben.tap("Add it");
  await expect(ana.story).toContainText("(Only suggested):Hunger");
  expect((await seats[0].events("topic-agreed")).map((event) => event.seat)).toEqual(["", ""]);
});

test("a stroke is veiled where it lies, and comes back", async ({ server, open }) => {
  const seats = await beforeFirstDraw(server, "Ana", "Ben", "Cy");
  const path = [0.2, 0.4].map((x) => ({ x, y: 0.9 }));
  await seats[0].do("draw-stroke", { nib: 2, path });
  const [ana, ben] = [await open(seats[0].link()), await open(seats[1].link())];
  const strokes = ana.page.locator("#ink polyline");
  await expect(strokes).toHaveCount(1);
  await ben.tap(ben.page.locator("[data-open=map-menu]"));
  await ben.tap("Veil a stroke or a stamp");
  await tapMap(ben, 0.3, 0.9);
  await expect(strokes).toHaveCount(0);

  await ana.menu("Take back or correct");
  await ana.tap(/^Reword, veil or erase/);
  await ana.tap(ana.page.getByText("Look behind the veil"));
  await ana.shot("106-veiled-stroke");
  await ana.tap("Bring back");
  await expect(strokes).toHaveCount(1);
});
