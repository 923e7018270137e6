// Sends a picture for the map.

import { byId, on } from "./dom.js";
import { toast } from "./notices.js";
import { apiURL } from "./seat.js";
import { causeOf, transfer } from "./transfer.js";

on("change", "#upload", async (input) => {
  const file = input instanceof HTMLInputElement && input.files?.[0];
  const progress = byId("uploading").querySelector("progress");
  if (!file || !progress) return;
  input.value = "";
  input.closest("dialog")?.close();
  byId("uploading").hidden = false;
  const request = await transfer(apiURL("picture"), progress, file);
  byId("uploading").hidden = true;
  if (request.status !== 200) toast((await causeOf(request)) ?? byId("toast").dataset.failed ?? "");
});
