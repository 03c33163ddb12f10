core_sources += files(
  'alias_filter.c',
  'bus_mix.c',
  'buses.c',
  'channel.c',
  'cross_fade.c',
  'decoder.c',
  'device.c',
  'downmix.c',
  'effects.c',
  'feed.c',
  'loop_tags.c',
  'low_pass.c',
  'mixer.c',
  'output.c',
  'pcm.c',
  'places.c',
  'reverb.c',
  'sound_jobs.c',
  'sounds.c',
  'source.c',
  'streams.c',
  'variations.c',
  'voice.c',
  'wav_aiff.c',
  'whole_codec.c',
  is_web ? 'browser_codec.c' : 'sdl_mixer_codec.c',
)
foreach name, library : {'flac': flac, 'mp3': mpg123, 'opus': opusfile, 'tracker': openmpt, 'vorbis': vorbis}
  stand_ins += {name: files(name + '_absent.c')}
  core_sources += library.found() ? files(name + '.c') : stand_ins[name]
endforeach
