//! Connects egui's copy and paste to the system's clipboard.

use eframe::egui::{Event, FullOutput, Key, OutputCommand, RawInput, ViewportCommand};

#[derive(Default)]
pub struct Clipboard {
    /// Kept open, because on X11 what was copied is gone when it closes.
    system: Option<arboard::Clipboard>,
    paste_requested: bool,
}

impl Clipboard {
    /// Turns the keys for cut, copy and paste into the events that egui's widgets expect.
    pub fn read(&mut self, input: &mut RawInput) {
        for event in &mut input.events {
            let Event::Key { key, pressed: true, modifiers, .. } = *event else { continue };
            *event = match key {
                Key::X if modifiers.command => Event::Cut,
                Key::C if modifiers.command => Event::Copy,
                Key::V if modifiers.command => self.paste(),
                Key::Insert if modifiers.shift => self.paste(),
                _ => continue,
            };
        }
        if std::mem::take(&mut self.paste_requested) {
            input.events.push(self.paste());
        }
    }

    /// Carries out a frame's requests to copy and to paste.
    pub fn write(&mut self, output: &FullOutput) {
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command
                && let Some(system) = self.system()
            {
                // It fails only while another program holds the clipboard, and can be tried again.
                let _ = system.set_text(text);
            }
        }
        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        self.paste_requested |= commands.any(|command| *command == ViewportCommand::RequestPaste);
    }

    /// Whether the next frame's input will hold a paste that was requested.
    pub fn owes_paste(&self) -> bool {
        self.paste_requested
    }

    fn paste(&mut self) -> Event {
        let text = self.system().and_then(|system| system.get_text().ok());
        Event::Paste(text.unwrap_or_default().replace("\r\n", "\n"))
    }

    fn system(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.system.is_none() {
            self.system = arboard::Clipboard::new().ok();
        }
        self.system.as_mut()
    }
}
