Material brass { color = FFC8A040  metallic = 1  roughness = 0.25  one_sided = true }
Light torch { kind = SPOT  intensity = 3  far = 200  attenuation = SOFT  cone = 90  shadows = true }
Camera plan { projection = ORTHOGONAL  size = 40  near = 1  far = 50 }
