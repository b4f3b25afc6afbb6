// Follows the bindings in a worker's script. The page's first message is its compiled WebAssembly,
// and the memory that it shares. All later ones go to `serve`.

addEventListener(
  "message",
  ({ data: [module, wanted] }) => {
    wasm_bindgen.initSync({ module });
    wasm_bindgen.serve(wanted);
  },
  { once: true },
);
