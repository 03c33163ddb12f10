core_sources += files(
  'channel.c',
  'decoder.c',
  'device.c',
  'effects.c',
  'feed.c',
  'loop_tags.c',
  'mixer.c',
  'output.c',
  'pcm.c',
  'sdl_mixer_codec.c',
  'sounds.c',
  'source.c',
  'streams.c',
  'voice.c',
  'wav_aiff.c',
)
core_sources += files(openmpt.found() ? 'tracker.c' : 'tracker_absent.c')
if vorbis.found()
  core_sources += files('vorbis.c')
  library_args += '-DHGE_HAS_VORBIS'
endif
if mpg123.found()
  core_sources += files('mp3.c')
  library_args += '-DHGE_HAS_MP3'
endif
if flac.found()
  core_sources += files('flac.c')
  library_args += '-DHGE_HAS_FLAC'
endif
if opusfile.found()
  core_sources += files('opus.c')
  library_args += '-DHGE_HAS_OPUS'
endif
