/** From Go's wasm_exec.js, which stands in front of every script that runs a Go program. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
