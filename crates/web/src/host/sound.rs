//! The app's sounds, through Web Audio.

use ninefold_app::look::Sound;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::window;

/// Opens the device at the first sound.
#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) -> Result<(), JsValue> {
        // Until the page has been touched, a browser would hold the sounds back and play them later.
        if !window().navigator().user_activation().has_been_active() {
            return Ok(());
        }
        let context = match &self.0 {
            Some(context) => context,
            None => self.0.insert(AudioContext::new()?),
        };
        // A phone suspends it while the page is hidden.
        let _ = context.resume()?;
        let samples = sound.samples();
        let buffer = context.create_buffer(1, samples.len() as u32, Sound::RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}
