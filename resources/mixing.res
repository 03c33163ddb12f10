; The mix of examples/mixing.c. Run it with HGE_RELOAD=1, and change these as it plays.
Bus music { ducked_by = voice  duck = 85 }
Bus voice { reverb = 25  decay = 0.8 }

Stream keep  { filename = quest/keep.ogg }
Stream gloom { filename = quest/gloom.ogg }
Sound call   { filename = chime.wav  variations = quest/gem.ogg  pitch = 0.9, 1.1  bus = voice }
Sound wind   { filename = wind.ogg }
