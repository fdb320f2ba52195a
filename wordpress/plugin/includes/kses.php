<?php
/** Keeps a game whole when a theme or page builder passes it through wp_kses_post(). */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Called as a game is rendered, so what an Author may save in a post stays as it was. */
function let_game_through_kses(): void {
	add_filter( 'wp_kses_allowed_html', __NAMESPACE__ . '\allow_element', 10, 2 );
	add_filter( 'safe_style_css', __NAMESPACE__ . '\allow_stand_in_size' );
	add_filter( 'safecss_filter_attr_allow_css', __NAMESPACE__ . '\allow_colour', 10, 2 );
	add_filter( 'safecss_filter_attr_allow_css', __NAMESPACE__ . '\allow_font', 10, 2 );
}

function allow_element( $tags, $context ) {
	if ( 'post' === $context ) {
		$tags['golf-solitaire'] = array_fill_keys( array( ...ATTRIBUTES, 'style' ), true );
		$tags['golf-today']     = array_fill_keys( array( ...TEASER_ATTRIBUTES, 'style', 'data-reader' ), true );
		foreach ( array( 'golf-leaderboard', 'golf-sync' ) as $tag ) {
			$tags[ $tag ] = array_fill_keys( array( 'src', 'data-nonces' ), true );
		}
		$tags['a']['slot']   = true;
		$tags['img']['slot'] = true;
	}
	return $tags;
}

/** A current WordPress allows both already. An empty list means that everything is allowed. */
function allow_stand_in_size( $properties ) {
	return $properties ? array_merge( $properties, array( 'aspect-ratio', 'display' ) ) : $properties;
}

/** WordPress refuses rgb() and hsl() for their brackets. */
function allow_colour( $is_allowed, $declaration ) {
	return $is_allowed || ( preg_match( '/^--golf-[a-z-]+:(.+)$/D', $declaration, $parts ) && read_colour( $parts[1] ) );
}

/** It refuses a backslash too. These are the only escapes that read_font() writes. */
function allow_font( $is_allowed, $declaration ) {
	return $is_allowed || preg_match( '/^--golf-font:(?:[\p{L}\p{M}\p{N},_-]|\\\\(?:20|2e|3\d)(?: |$))+$/uD', $declaration );
}
