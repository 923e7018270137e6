import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

/** The real program, but for dice that a test can load: see cmd/emberwood/main_test.go. */
export const program = resolve(".tools/emberwood-loaded");

export default function build() {
  execFileSync("go", ["test", "-c", "-o", program, "./cmd/emberwood"], { stdio: "inherit" });
}
