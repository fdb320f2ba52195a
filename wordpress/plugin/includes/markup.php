<?php
/** Turns settings into HTML, for the block and the shortcode alike. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Passed on as text. The element checks them, and warns of a bad one in the console. */
const ATTRIBUTES = array(
	'mode',
	'rule',
	'seed',
	'scoring',
	'deals',
	'difficulty',
	'series',
	'time-zone',
	'first-date',
	'theme',
	'sound',
	'disable',
	'share-url',
	'lang',
	'id',
);
const COLOURS    = array( 'felt', 'sky', 'accent', 'surface', 'text', 'card-face', 'card-back', 'clubs', 'diamonds', 'hearts', 'spades' );
const SETTINGS   = array( ...ATTRIBUTES, ...COLOURS, 'card-back-image', 'font', 'height' );

/** The size that the game takes when it is given only a width. */
const OWN_SIZE = 'aspect-ratio:5/8;max-height:min(640px,100svh - 16px)';

/**
 * @param array<string, string> $settings Plain text, by the names in SETTINGS.
 * @param string                $wrapper  The escaped attributes of the element around the game.
 * @param string[]              $problems What was already found wrong with the settings.
 */
function render_game( array $settings, string $wrapper, array $problems = array() ): string {
	if ( is_feed() ) {
		return render_link();
	}
	let_game_through_kses();

	$settings = array_filter( array_map( 'trim', $settings ), 'strlen' );
	if ( isset( $settings['lang'] ) ) {
		// WordPress writes its own locales as de_DE.
		$settings['lang'] = strtr( $settings['lang'], '_', '-' );
	}
	enqueue_game( $settings['lang'] ?? site_language() );

	$attributes          = array_intersect_key( $settings, array_flip( ATTRIBUTES ) );
	$attributes['style'] = style_for( $settings, $problems );

	$html = '';
	foreach ( array_filter( $attributes, 'strlen' ) as $name => $value ) {
		$html .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	return sprintf(
		'<div %s><golf-solitaire%s>%s</golf-solitaire>%s</div>',
		$wrapper,
		$html,
		render_stand_in( read_height( $settings['height'] ?? '' ) ),
		render_problems( $problems )
	);
}

/** A feed reader runs no scripts. */
function render_link(): string {
	$address = in_the_loop() ? get_permalink() : home_url( '/' );
	return sprintf( '<p><a href="%s">%s</a></p>', esc_url( $address ), escape( __( 'Play Golf Solitaire', 'golf-solitaire' ) ) );
}

/**
 * Holds the game's place until the element hides it. A style sheet cannot do that: a classic theme
 * prints an enqueued one in the footer, too late, and wp_kses_post() turns a <style> into text.
 * It is a span because wpautop() would put paragraphs around a div.
 */
function render_stand_in( ?string $height ): string {
	return sprintf(
		'<span style="display:block;width:100%%;%s">%s</span>',
		$height ? "height:$height" : OWN_SIZE,
		escape( __( 'Golf Solitaire appears here once its script has loaded.', 'golf-solitaire' ) )
	);
}

/** Adds to $problems each value that it leaves out. */
function style_for( array $settings, array &$problems ): string {
	$colour = array( 'read_colour', __( 'a colour such as #2f8150, navy or rgb(47, 129, 80)', 'golf-solitaire' ) );
	$kinds  = array_fill_keys( COLOURS, $colour ) + array(
		'card-back-image' => array( 'read_image', __( 'the address of a picture, from https:// or /', 'golf-solitaire' ) ),
		'font'            => array( 'read_font', __( 'font names with commas between, such as Georgia, serif', 'golf-solitaire' ) ),
		'height'          => array( 'read_height', __( 'a height such as 480, 30em or 80vh', 'golf-solitaire' ) ),
	);

	$style = '';
	foreach ( array_intersect_key( $kinds, $settings ) as $name => list( $reader, $accepted ) ) {
		$value = call_user_func( __NAMESPACE__ . "\\$reader", $settings[ $name ] );
		if ( ! $value ) {
			$problems[] = refusal( $name, $settings[ $name ], $accepted );
		} else {
			$style .= 'height' === $name ? "height:$value;max-height:none;" : "--golf-$name:$value;";
		}
	}
	return $style;
}

function refusal( string $name, string $value, string $accepted ): string {
	/* translators: 1: a setting's name, 2: the value given, 3: what is accepted. */
	return sprintf( __( 'Invalid %1$s "%2$s": expected %3$s.', 'golf-solitaire' ), $name, $value, $accepted );
}

/** Shown only to those who can put them right. */
function render_problems( array $problems ): string {
	$post = get_post();
	if ( ! $problems || ! ( $post ? current_user_can( 'edit_post', $post->ID ) : current_user_can( 'edit_theme_options' ) ) ) {
		return '';
	}
	$heading = __( 'Golf Solitaire (visitors do not see this):', 'golf-solitaire' );
	return sprintf( '<p class="golf-solitaire-problems">%s</p>', escape( $heading . ' ' . implode( ' ', $problems ) ) );
}

/**
 * Unlike esc_attr(), keeps text that looks like an entity as it is. Also hides square brackets,
 * because WordPress goes on to run shortcodes in a block's output, inside attributes too.
 */
function escape( string $text ): string {
	$html = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	return str_replace( array( '[', ']' ), array( '&#091;', '&#093;' ), $html );
}
