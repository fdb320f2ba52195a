<?php
/** Loads the game. Called as a game or a teaser is rendered, so other pages get no script. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const SCRIPT_HANDLE = 'golf-solitaire';
const WIRING_HANDLE = 'golf-solitaire-wiring';

/** The address changes whenever the bytes do, so that no cache pairs an old script with a new one. */
function asset_url( string $name ): string {
	$hash = hash_file( 'crc32b', dirname( PLUGIN_FILE ) . "/assets/$name" );
	return add_query_arg( 'hash', $hash, plugins_url( "assets/$name", PLUGIN_FILE ) );
}

/** What the theme puts in <html lang>, which a game with no language of its own follows. */
function site_language(): string {
	return get_bloginfo( 'language' );
}

/** The loader fetches each element and language as a page needs it. A page must also print loader_attribute(). */
function enqueue_game(): void {
	wp_enqueue_script( SCRIPT_HANDLE, asset_url( 'golf-solitaire.js' ), array(), VERSION, true );
}

/** Tells golf-solitaire.js where the loader is. It cannot look beside itself, since an optimiser may move it. */
function loader_attribute(): string {
	return sprintf( 'data-golf-loader="%s"', escape( asset_url( 'golf-loader.js' ) ) );
}

/** Call after enqueue_game(). The wiring runs first, so that no request goes out without its nonce. */
function enqueue_wiring(): void {
	wp_enqueue_script( WIRING_HANDLE, asset_url( 'wiring.js' ), array(), VERSION, true );
	wp_scripts()->registered[ SCRIPT_HANDLE ]->deps = array( WIRING_HANDLE );
}

/**
 * Deferred, so that the theme's scripts are listening before the first deal. WordPress before 6.3
 * cannot ask for that. The loader is fetched meanwhile, which saves a round trip.
 */
function defer_game_scripts( $html, $handle ) {
	if ( ! in_array( $handle, array( SCRIPT_HANDLE, WIRING_HANDLE ), true ) ) {
		return $html;
	}
	$preload = SCRIPT_HANDLE === $handle ? sprintf( '<link rel="modulepreload" href="%s">', escape( asset_url( 'golf-loader.js' ) ) ) : '';
	return $preload . preg_replace( '/<script(?=\s(?:[^>]*\s)?src=)/', '<script defer', $html );
}
