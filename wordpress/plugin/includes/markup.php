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
	'replay',
	'at',
	'lang',
	'loading',
	'id',
);
const COLOURS    = array( 'felt', 'sky', 'accent', 'surface', 'text', 'card-face', 'card-back', 'clubs', 'diamonds', 'hearts', 'spades' );
const SWITCHES   = array( 'leaderboard', 'guests', 'progress' );
const SETTINGS   = array( ...ATTRIBUTES, ...COLOURS, ...SWITCHES, 'card-back-image', 'font', 'height', 'logo' );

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

	$settings = tidy_settings( $settings );
	enqueue_game();

	$style                   = style_for( $settings, $problems );
	$logo                    = render_logo( $settings, $problems );
	list( $club, $calendar ) = render_club( $settings, $problems );

	$attributes          = array_intersect_key( $calendar + $settings + array( 'share-url' => post_address() ?? '' ), array_flip( ATTRIBUTES ) );
	$attributes['style'] = $style;

	return sprintf(
		'<div %s %s><golf-solitaire%s>%s%s</golf-solitaire>%s%s</div>',
		$wrapper,
		loader_attribute(),
		write_attributes( $attributes ),
		$logo,
		render_stand_in( read_height( $settings['height'] ?? '' ) ),
		$club,
		render_problems( $problems )
	);
}

/** Without the spaces round each value, and without those that are empty. */
function tidy_settings( array $settings ): array {
	$settings = array_filter( preg_replace( '/^\s+|\s+$/uD', '', $settings ), 'strlen' );
	if ( isset( $settings['lang'] ) ) {
		// WordPress writes its own locales as de_DE.
		$settings['lang'] = strtr( $settings['lang'], '_', '-' );
	}
	return $settings;
}

function write_attributes( array $attributes ): string {
	$html = '';
	foreach ( array_filter( $attributes, 'strlen' ) as $name => $value ) {
		$html .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	return $html;
}

/** The address of the post that has the game, or of the one that a widget is shown beside. Null for a widget on an archive. */
function post_address(): ?string {
	$id = post_being_rendered() ?: ( is_singular() ? get_queried_object_id() : 0 );
	// Only the canonical address knows which page of a long post this is.
	return $id ? ( wp_get_canonical_url( $id ) ?: get_permalink( $id ) ?: null ) : null;
}

function page_address(): string {
	return post_address() ?? home_url( '/' );
}

/** A feed reader runs no scripts. */
function render_link(): string {
	return sprintf( '<p><a href="%s">%s</a></p>', esc_url( page_address() ), escape( __( 'Play Golf Solitaire', 'golf-solitaire' ) ) );
}

/** It floats so that it takes no room while the script loads. The title screen lays it out itself. */
function render_logo( array $settings, array &$problems ): string {
	$address = read_settings( $settings, array( 'logo' => array( 'read_address', picture_wanted() ) ), $problems )['logo'] ?? null;
	$name    = $settings['series'] ?? __( 'Golf Solitaire', 'golf-solitaire' );
	return $address ? sprintf( '<img slot="title" src="%s" alt="%s" style="max-height:96px;width:auto;float:left">', escape( $address ), escape( $name ) ) : '';
}

function picture_wanted(): string {
	return __( 'the address of a picture, from https:// or /', 'golf-solitaire' );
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

function style_for( array $settings, array &$problems ): string {
	$colour = array( 'read_colour', __( 'a colour such as #2f8150, navy or rgb(47, 129, 80)', 'golf-solitaire' ) );
	$kinds  = array_fill_keys( COLOURS, $colour ) + array(
		'card-back-image' => array( 'read_image', picture_wanted() ),
		'font'            => array( 'read_font', __( 'font names with commas between, such as Georgia, serif', 'golf-solitaire' ) ),
		'height'          => array( 'read_height', __( 'a height such as 480, 30em or 80vh', 'golf-solitaire' ) ),
	);

	$style = '';
	foreach ( read_settings( $settings, $kinds, $problems ) as $name => $value ) {
		$style .= 'height' === $name ? "height:$value;max-height:none;" : "--golf-$name:$value;";
	}
	return $style;
}

/**
 * @param array<string, string[]> $kinds For each setting, the function that reads it and what that accepts.
 * @return array The values that could be read. Each of the others is added to $problems.
 */
function read_settings( array $settings, array $kinds, array &$problems ): array {
	$values = array();
	foreach ( array_intersect_key( $kinds, $settings ) as $name => list( $reader, $accepted ) ) {
		$value = call_user_func( __NAMESPACE__ . "\\$reader", $settings[ $name ] );
		if ( null === $value ) {
			$problems[] = complaint( $name, $settings[ $name ], $accepted );
		} else {
			$values[ $name ] = $value;
		}
	}
	return $values;
}

function complaint( string $name, string $value, string $accepted ): string {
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
