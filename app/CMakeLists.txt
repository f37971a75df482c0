add_custom_target(assets)
