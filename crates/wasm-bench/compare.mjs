// Runs the same searches natively and in WebAssembly, prints both speeds, and fails if any search
// finds something else.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";

/** The two builds take turns, and each game's fastest round counts. */
const ROUNDS = 3;

const [program, bindings, nodes] = process.argv.slice(2);
if (!/^[1-9]\d{0,8}$/.test(nodes ?? "")) {
  console.error("usage: node compare.mjs PROGRAM BINDINGS NODES (from 1 to 999999999)");
  process.exit(2);
}
globalThis.cpuSeconds = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
};
const wasm = createRequire(import.meta.url)(resolve(bindings));

function parse(text) {
  return text.trimEnd().split("\n").map((line) => {
    const [name, nodes, seconds, ...searches] = line.split("\t");
    return { name, speed: nodes / seconds / 1e6, searches };
  });
}

function requireSame(native, web) {
  for (let ply = 0; ply < Math.max(native.searches.length, web.searches.length); ply++) {
    if (native.searches[ply] !== web.searches[ply]) {
      console.error(`error: the searches of ${native.name} differ after ${ply + 1} plies`);
      console.error(`  native: ${native.searches[ply]}\n  wasm:   ${web.searches[ply]}`);
      process.exit(1);
    }
  }
}

const rounds = Array.from({ length: ROUNDS }, () => {
  const native = parse(execFileSync(program, [nodes], { encoding: "utf8" }));
  const web = parse(wasm.games(Number(nodes)));
  native.forEach((game, index) => requireSame(game, web[index]));
  return { native, web };
});

const row = (name, ...cells) =>
  console.log(name.padEnd(10) + cells.map((cell) => String(cell).padStart(10)).join(""));
console.log(`Million nodes a CPU second, at ${nodes} nodes a move. Every search found the same.`);
row("rules", "searches", "native", "wasm", "share");
rounds[0].native.forEach(({ name, searches }, index) => {
  const fastest = (build) => Math.max(...rounds.map((round) => round[build][index].speed));
  const [native, web] = [fastest("native"), fastest("web")];
  row(name, searches.length, native.toFixed(2), web.toFixed(2), `${Math.round((100 * web) / native)}%`);
});
