// Sends a picture for the map. Only XMLHttpRequest tells how far an upload has come.

import { byId, on } from "./dom.js";
import { toast } from "./notices.js";
import { apiURL } from "./seat.js";

on("change", "#upload", (input) => {
  const file = input instanceof HTMLInputElement && input.files?.[0];
  const progress = byId("uploading").querySelector("progress");
  if (!file || !progress) return;
  input.value = "";
  input.closest("dialog")?.close();
  progress.value = 0;
  byId("uploading").hidden = false;

  const request = new XMLHttpRequest();
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => (progress.value = loaded / total);
  // The server now turns and shrinks it, which has no measure.
  request.upload.onload = () => progress.removeAttribute("value");
  request.onloadend = () => {
    byId("uploading").hidden = true;
    if (request.status !== 200) toast(request.response?.detail ?? byId("toast").dataset.failed ?? "");
  };
  request.open("POST", apiURL("picture"));
  request.send(file);
});
