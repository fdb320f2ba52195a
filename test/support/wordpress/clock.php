<?php
// Lets a test set the plugin's clock. PHP looks for a function in the caller's namespace first.

namespace GolfSolitaire;

function time(): int {
	return strtotime( file_get_contents( __DIR__ . '/clock.txt' ) );
}
