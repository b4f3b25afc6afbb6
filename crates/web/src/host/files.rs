//! Opening a file of the person's, and saving one as a download.

use std::path::PathBuf;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use ninefold_app::{Event, tr, words};
use ninefold_files::{MAX_FILE_BYTES, read_text_from};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, Url};
use yew::{Callback, Html, TargetCast, html};

use super::cause;
use crate::{document, find};

/// How long a download has to begin, in milliseconds.
const DOWNLOAD_TIME: u32 = 60_000;

/// The hidden control that [`choose`] presses.
pub fn chooser(send: Callback<Event>) -> Html {
    let onchange = move |event: web_sys::Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open(file, send.clone());
        }
        // Otherwise the same file could not be chosen again.
        input.set_value("");
    };
    html! { <input type="file" hidden=true {onchange}/> }
}

pub fn choose() {
    find::<HtmlInputElement>("input[type=file]").inspect(|input| input.click());
}

/// Sends the file's text, or why it has none.
pub fn open(file: File, send: Callback<Event>) {
    spawn_local(async move {
        let name = file.name();
        send.emit(match beginning(&file).await.map(|bytes| read_text_from(&bytes[..], &name)) {
            Ok(Ok(text)) => Event::Opened(name.into(), text),
            Ok(Err(error)) => Event::Problem(words::explain(error)),
            Err(error) => {
                let cause = words::explain(cause(&error));
                Event::Problem(tr!("cannot-open", file = name, cause))
            }
        });
    });
}

/// No more of a file than shows that it is too large.
async fn beginning(file: &File) -> Result<Vec<u8>, JsValue> {
    let part = file.slice_with_f64_and_f64(0.0, (MAX_FILE_BYTES + 1) as f64)?;
    Ok(Uint8Array::new(&JsFuture::from(part.array_buffer()).await?).to_vec())
}

pub fn download(path: PathBuf, text: &str, send: &Callback<Event>) {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    send.emit(match offer(&name, text) {
        Ok(()) => Event::Saved(path),
        Err(error) => Event::Problem(words::explain(cause(&error))),
    });
}

fn offer(name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("text/plain");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_TIME, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
