// Both come from vite.config.ts.

/** False in a build made without Rust's WebAssembly target. */
declare const HAS_WASM: boolean;

declare module 'wasm:*' {
  const url: string;
  export default url;
}
