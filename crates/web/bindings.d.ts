/** What the scripts lend the WebAssembly. src/host/site.rs is the other side. */
interface Site {
  hasServer: boolean;
  texts: Texts;
  file(name: string): Promise<Uint8Array | undefined>;
  engine(): Promise<{ script: string; module: WebAssembly.Module } | undefined>;
  /** Calls `report` whenever it learns whether the browser may delete what is stored. */
  watchRisk(report: (isAtRisk: boolean) => void): void;
}

/** What wasm-bindgen makes of any crate. */
interface Bindings {
  (options: { module_or_path: Promise<WebAssembly.Module> }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
}

declare const ninefoldBindings: Bindings & { start(site: Site): void };
declare const engineBindings: Bindings & { answer(request: string, network?: Uint8Array): void };
declare const unpackerBindings: Bindings & {
  unpack(file: Uint8Array): Uint8Array<ArrayBuffer> | undefined;
};
