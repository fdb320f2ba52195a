<?php
/** Loads the game and its languages. Called as a game is rendered, so other pages get neither. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const SCRIPT_HANDLE = 'golf-solitaire';
const CLUB_HANDLE   = 'golf-solitaire-club';
const WIRING_HANDLE = 'golf-solitaire-wiring';
const LOCALE_HANDLE = 'golf-solitaire-locale-';

/** The address changes whenever the bytes do, so that no cache pairs an old script with a new one. */
function asset_url( string $name ): string {
	$hash = hash_file( 'crc32b', dirname( PLUGIN_FILE ) . "/assets/$name" );
	return add_query_arg( 'hash', $hash, plugins_url( "assets/$name", PLUGIN_FILE ) );
}

/** What the theme puts in <html lang>, which a game with no language of its own follows. */
function site_language(): string {
	return get_bloginfo( 'language' );
}

function enqueue_game( string $language ): void {
	wp_enqueue_script( SCRIPT_HANDLE, asset_url( 'golf-solitaire.js' ), array(), VERSION, true );
	$tag = bundled_language_for( $language );
	if ( $tag ) {
		wp_enqueue_script( LOCALE_HANDLE . $tag, asset_url( "locales/$tag.js" ), array(), VERSION, true );
		// Run first, a language is there for the first paint.
		wp_scripts()->registered[ SCRIPT_HANDLE ]->deps[] = LOCALE_HANDLE . $tag;
	}
}

/** The wiring runs first, so that no request goes out without its nonce. */
function enqueue_club(): void {
	wp_enqueue_script( WIRING_HANDLE, asset_url( 'wiring.js' ), array(), VERSION, true );
	wp_enqueue_script( CLUB_HANDLE, asset_url( 'golf-club.js' ), array( WIRING_HANDLE ), VERSION, true );
}

/**
 * Deferred, so that the theme's scripts are listening before the first deal. WordPress before 6.3
 * cannot ask for that.
 */
function defer_game_scripts( $html, $handle ) {
	$is_ours = in_array( $handle, array( SCRIPT_HANDLE, CLUB_HANDLE, WIRING_HANDLE ), true ) || 0 === strpos( $handle, LOCALE_HANDLE );
	return $is_ours ? preg_replace( '/<script(?=\s(?:[^>]*\s)?src=)/', '<script defer', $html ) : $html;
}
