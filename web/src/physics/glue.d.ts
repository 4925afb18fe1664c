/** Rapier's generated bindings, which its package types only under the name of their loader. */
declare module "@dimforge/rapier3d/rapier_wasm3d_bg.js" {
  export * from "@dimforge/rapier3d/rapier_wasm3d";
  export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
}
