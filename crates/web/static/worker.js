// Follows the engine's bindings in a worker's script. The page's first message is the compiled
// WebAssembly, and the memory that it shares. Each later one is a request, perhaps with a network.

/** @type {Int32Array | undefined} Holds the ticket of the job that the page still wants. */
let wanted;

/** @param {number} ticket */
// biome-ignore lint/correctness/noUnusedVariables: The WebAssembly calls it.
function isCancelled(ticket) {
  return wanted !== undefined && Atomics.load(wanted, 0) !== ticket;
}

self.onmessage = ({ data: [module, memory] }) => {
  wanted = memory;
  engineBindings.initSync({ module });
  self.onmessage = ({ data }) => {
    const [request, network] = [data].flat();
    engineBindings.answer(request, network);
  };
};
