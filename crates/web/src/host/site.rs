//! What the page's scripts lend the WebAssembly. `bindings.d.ts` describes it for them.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::storage::Texts;

#[wasm_bindgen]
extern "C" {
    /// Where the page came from.
    #[derive(Clone, PartialEq)]
    pub type Site;

    /// Whether the site is that of a `ninefold-server`.
    #[wasm_bindgen(method, getter, js_name = hasServer)]
    pub fn has_server(this: &Site) -> bool;

    #[wasm_bindgen(method, getter)]
    pub fn texts(this: &Site) -> Texts;

    #[wasm_bindgen(method)]
    async fn file(this: &Site, name: &str) -> JsValue;

    #[wasm_bindgen(method)]
    async fn engine(this: &Site) -> JsValue;

    #[wasm_bindgen(method, js_name = watchRisk)]
    pub fn watch_risk(this: &Site, report: &Function);

    /// What a worker is made of.
    pub type Engine;

    /// The address of its script.
    #[wasm_bindgen(method, getter)]
    pub fn script(this: &Engine) -> String;

    /// Its compiled WebAssembly.
    #[wasm_bindgen(method, getter)]
    pub fn module(this: &Engine) -> JsValue;
}

impl Site {
    /// One of the site's files, if it can be had whole and in this page's version.
    pub async fn download(&self, name: &str) -> Option<Uint8Array> {
        self.file(name).await.dyn_into().ok()
    }

    /// The same for the engine.
    pub async fn download_engine(&self) -> Option<Engine> {
        Some(self.engine().await).filter(JsValue::is_object).map(JsCast::unchecked_into)
    }
}
