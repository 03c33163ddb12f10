function love.conf(config)
    config.window = nil -- the scene gives its size
    config.modules.audio = false
    config.modules.joystick = false
end
