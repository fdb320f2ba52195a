<?php
// Lets a request set the plugin's clock. PHP looks for a function in the caller's namespace first.

namespace GolfSolitaire;

function time(): int {
	return strtotime( $_SERVER['HTTP_TEST_TIME'] ?? 'now' );
}
