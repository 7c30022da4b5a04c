//! The sound device through rodio, in builds that have it.

pub use backend::Device;

#[cfg(any(feature = "devices", windows, target_os = "macos"))]
mod backend {
    use crate::game::sound::synth::RATE;
    use rodio::buffer::SamplesBuffer;
    use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, Source};

    /// The machine's usual output, with sounds to play once and one that loops.
    pub struct Device {
        sink: MixerDeviceSink,
        sounds: Vec<SamplesBuffer>,
        looping: Player,
    }

    impl Device {
        /// Opens the output, or says in one line that there is none. `looped` starts silent.
        pub fn open(sounds: impl Iterator<Item = Vec<f32>>, looped: usize) -> Option<Self> {
            // ALSA would print a page of complaints about a missing card.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            let opened = DeviceSinkBuilder::from_default_device()
                .and_then(|builder| builder.with_error_callback(drop).open_sink_or_fallback());
            let Ok(mut sink) = opened else {
                eprintln!("No sound device was found, so the game is silent.");
                return None;
            };
            sink.log_on_drop(false);
            let rate = SampleRate::new(RATE)?;
            let sounds: Vec<_> =
                sounds.map(|sound| SamplesBuffer::new(ChannelCount::MIN, rate, sound)).collect();
            let looping = Player::connect_new(sink.mixer());
            looping.set_volume(0.0);
            looping.append(sounds[looped].clone().repeat_infinite());
            Some(Self { sink, sounds, looping })
        }

        pub fn play(&self, sound: usize, loudness: f32) {
            self.sink.mixer().add(self.sounds[sound].clone().amplify(loudness));
        }

        pub fn set_loop(&self, loudness: f32) {
            self.looping.set_volume(loudness);
        }
    }
}

#[cfg(not(any(feature = "devices", windows, target_os = "macos")))]
mod backend {
    /// This build has no sound, so no value exists.
    pub enum Device {}

    impl Device {
        pub fn open(_: impl Iterator<Item = Vec<f32>>, _: usize) -> Option<Self> {
            None
        }

        pub fn play(&self, _: usize, _: f32) {
            match *self {}
        }

        pub fn set_loop(&self, _: f32) {
            match *self {}
        }
    }
}
