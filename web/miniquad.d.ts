// What miniquad's gl.js puts in the page.
declare const canvas: HTMLCanvasElement;
declare const wasm_memory: WebAssembly.Memory;
declare const wasm_exports: { tricade_leave(): void } | undefined;
declare function load(path: string): void;
declare function miniquad_add_plugin(plugin: {
  register_plugin(imports: { env: Record<string, unknown> }): void;
}): void;
