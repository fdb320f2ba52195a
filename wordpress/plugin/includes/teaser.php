<?php
/** The [golf_today] shortcode: a link to the daily, for a home page or a sidebar. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const TEASER_SHORTCODE  = 'golf_today';
const TEASER_ATTRIBUTES = array( 'href', 'series', 'time-zone', 'first-date', 'rule', 'difficulty', 'theme', 'lang', 'loading' );
const TEASER_SETTINGS   = array( ...TEASER_ATTRIBUTES, 'felt', 'sky', 'accent', 'surface', 'text', 'card-face', 'clubs', 'hearts', 'spades', 'font', 'leaderboard', 'progress' );

/**
 * @param array|string $attributes WordPress passes an empty string for none.
 * @param string[]     $problems   What was already found wrong with the settings.
 */
function render_teaser( $attributes, ?string $content = null, string $tag = TEASER_SHORTCODE, array $problems = array() ): string {
	$given = tidy_settings( shortcode_atts( array_fill_keys( TEASER_SETTINGS, '' ), $attributes, $tag ) );
	$href  = esc_url_raw( $given['href'] ?? '', array( 'http', 'https' ) );
	if ( ! $href ) {
		$problems[] = complaint( 'href', $given['href'] ?? '', __( 'the address of the page that has the game', 'golf-solitaire' ) );
		return render_problems( $problems );
	}
	// It is also what shows, and holds the teaser's place, until the script has run.
	$link = sprintf( '<a href="%s" style="display:block;height:180px">%s</a>', escape( $href ), escape( __( 'Play Golf Solitaire', 'golf-solitaire' ) ) );
	if ( is_feed() ) {
		return "<p>$link</p>";
	}
	let_game_through_kses();
	enqueue_game();

	$settings = compact( 'href' ) + $given + array_intersect_key( daily_at( $href ), array_flip( TEASER_SETTINGS ) );
	$written  = array_intersect_key( board_calendar( $settings ) + $settings, array_flip( TEASER_ATTRIBUTES ) );

	$written['style'] = style_for( $settings, $problems );
	if ( is_on( $settings, 'progress' ) ) {
		enqueue_wiring();
		$written['data-reader'] = reader_address();
	}
	return sprintf( '<div class="golf-today" %s><golf-today%s>%s</golf-today>%s</div>', loader_attribute(), write_attributes( $written ), $link, render_problems( $problems ) );
}

/**
 * The settings of the game on a public page of this site. Of several, one that is clearly a daily comes first.
 *
 * @return array<string, string>
 */
function daily_at( string $address ): array {
	$id = url_to_postid( \WP_Http::make_absolute_url( $address, home_url( '/' ) ) );
	if ( ! $id || ! is_post_publicly_viewable( $id ) || get_post( $id )->post_password ) {
		return array();
	}
	$text    = get_post( $id )->post_content;
	$games   = array_map( __NAMESPACE__ . '\tidy_settings', array( ...block_settings_in( parse_blocks( $text ) ), ...shortcode_settings_in( $text ) ) );
	$dailies = array_filter( $games, fn( array $game ): bool => isset( $game['series'] ) || is_on( $game, 'leaderboard' ) || false !== stripos( $game['mode'] ?? '', 'daily' ) );
	return reset( $dailies ) ?: reset( $games ) ?: array();
}

/**
 * A game with a leaderboard follows the board's days and cards, so its teaser must too.
 *
 * @return array<string, string>
 */
function board_calendar( array $settings ): array {
	if ( ! is_on( $settings, 'leaderboard' ) || ! get_option( SCORES_OPTION ) ) {
		return array();
	}
	try {
		prepare_tables();
		$series = Series::named( ( new Board( $settings, 0 ) )->series );
		return $series->home ? calendar_of( $series ) + $series->settings_on( $series->today() ) : array();
	} catch ( Database_Failure $failure ) {
		// The note under the game tells the editor.
		return array();
	}
}
