<?php
/** The leaderboard and the sync under a game. Their HTML is the same for every reader, so it may be cached. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

function read_switch( string $text ): ?bool {
	return filter_var( unquoted( $text ), FILTER_VALIDATE_BOOLEAN, FILTER_NULL_ON_FAILURE );
}

function is_on( array $settings, string $name ): bool {
	return (bool) read_switch( $settings[ $name ] ?? '' );
}

/**
 * Adds to $problems what it cannot do.
 *
 * @return array{string, array<string, string>} The HTML, and the board's calendar as settings for the game, which must agree with it on today.
 */
function render_club( array $settings, array &$problems ): array {
	$html     = '';
	$calendar = array();
	array_push( $problems, ...club_problems( $settings ) );
	if ( is_on( $settings, 'progress' ) ) {
		add_option( PROGRESS_OPTION, 1 );
		$html .= render_club_element( 'golf-sync', rest_url( REST_NAMESPACE . '/progress' ), $settings );
	}
	$board = is_on( $settings, 'leaderboard' ) ? board_being_rendered( $settings ) : null;
	if ( ! $board ) {
		return array( $html, $calendar );
	}
	add_option( SCORES_OPTION, 1 );
	try {
		prepare_tables();
		$series   = Series::of( $board, $board->is_written || ! is_trial_render() );
		$calendar = calendar_of( $series );
		array_push( $problems, ...series_notes( $series, $board ) );
	} catch ( Database_Failure $failure ) {
		$problems[] = __( 'The tables for scores could not be made or read. Ask your host to let WordPress create tables.', 'golf-solitaire' );
	}
	return array( $html . render_club_element( 'golf-leaderboard', add_query_arg( 'board', $board->sign(), rest_url( REST_NAMESPACE . '/scores' ) ), $settings ), $calendar );
}

/** @return array<string, string> Settings for an element. */
function calendar_of( Series $series ): array {
	return array(
		// An element learns an offset such as +05:30 from the board.
		'time-zone'  => read_time_zone( $series->time_zone() ) ?? '',
		'first-date' => $series->first_date() ?? '',
	);
}

/** The post whose content is being rendered, or 0 in a widget or a template. A block theme runs its whole template in the loop. */
function post_being_rendered(): int {
	return doing_filter( 'the_content' ) || in_the_loop() && ! wp_is_block_theme() ? (int) get_the_ID() : 0;
}

/** Whether this may be an editor's view of something that is not saved. */
function is_trial_render(): bool {
	return is_admin() || defined( 'REST_REQUEST' ) || is_preview() || is_customize_preview();
}

/** A board belongs to the post that shows it. One that belongs to no post speaks for the site, so an Author's previews get none. */
function board_being_rendered( array $settings ): ?Board {
	$board = new Board( $settings, post_being_rendered() );
	if ( ! $board->post_id && is_trial_render() && current_user_can( 'edit_posts' ) && ! current_user_can( 'edit_others_posts' ) ) {
		return null;
	}
	return $board->as_written() ?? $board;
}

/** A change counts from when it is saved, though nobody may look at the post for days. */
function follow_saved_post( int $post_id, \WP_Post $post ): void {
	if ( ! is_post_type_viewable( $post->post_type ) || ! Board::all_in( $post ) ) {
		return;
	}
	add_option( SCORES_OPTION, 1 );
	try {
		prepare_tables();
		follow_boards_in( $post );
	} catch ( Database_Failure $failure ) {
		// The post is saved all the same, and the note under its game tells the editor.
		return;
	}
}

function follow_boards_in( \WP_Post $post ): void {
	foreach ( is_post_type_viewable( $post->post_type ) ? Board::all_in( $post ) : array() as $board ) {
		Series::of( $board, true );
	}
}

/** The plugin's script gives the element its game and its nonces, and shows the link. */
function render_club_element( string $tag, string $address, array $settings ): string {
	enqueue_wiring();
	$language = bundled_language_for( $settings['lang'] ?? site_language() );
	return sprintf(
		'<%1$s src="%2$s" data-nonces="%3$s"><a slot="sign-in" href="%4$s" style="display:none;color:inherit">%5$s</a></%1$s>',
		$tag,
		escape( wp_make_link_relative( $address ) ),
		escape( nonce_address() ),
		escape( wp_login_url( page_address() ) ),
		escape( $language ? sign_in_words()[ $language ] : __( 'Log in', 'golf-solitaire' ) )
	);
}

/** @return string[] */
function club_problems( array $settings ): array {
	$has_board = is_on( $settings, 'leaderboard' );
	$kinds     = array_fill_keys( SWITCHES, array( 'read_switch', __( 'on or off', 'golf-solitaire' ) ) );
	if ( $has_board ) {
		$kinds['time-zone']  = array( 'read_time_zone', __( 'a time zone such as Europe/London', 'golf-solitaire' ) );
		$kinds['first-date'] = array( 'read_date', __( 'a real date, year first, such as 2027-03-04', 'golf-solitaire' ) );
	}
	$problems = array();
	read_settings( $settings, $kinds, $problems );
	if ( ! $has_board && is_on( $settings, 'guests' ) ) {
		$problems[] = __( 'Guests can post only with leaderboard="on".', 'golf-solitaire' );
	}
	return $problems;
}

/** @return string[] Why the board is not as this page sets it up. */
function series_notes( Series $series, Board $board ): array {
	$notes = array_filter( array( pending_change_note( $series ) ) );
	$asked = fn( Board $page ): array => array( $page->rule, $page->difficulty, $page->time_zone, $page->first_date );
	$home  = $series->home;
	if ( $home && $home->post_id !== $board->post_id && ( $asked( $home ) !== $asked( $board ) || $board->takes_guests !== $series->takes_guests_on( $board ) ) ) {
		$notes[] = __( 'Another page has a leaderboard for this series, and its settings apply here too. The Settings tab of Golf scores says which page that is.', 'golf-solitaire' );
	}
	if ( ! ( extension_loaded( 'intl' ) && extension_loaded( 'mbstring' ) ) && preg_match( '/[^ -~‘’à-ÿ]/u', $series->name ) ) {
		$notes[] = __( 'Without PHP’s intl and mbstring, the board may not find the cards of a series with this name. Ask your host to turn them on.', 'golf-solitaire' );
	}
	return $notes;
}

function pending_change_note( Series $series ): ?string {
	$last = end( $series->changes );
	if ( count( $series->changes ) < 2 || $last['from'] <= $series->today() ) {
		return null;
	}
	/* translators: 1: a rule, 2: a difficulty, 3: a date. */
	return sprintf( __( 'The rule “%1$s” and the difficulty “%2$s” start on %3$s. Today and earlier days keep their cards.', 'golf-solitaire' ), $last['rule'], $last['difficulty'], show_date( $last['from'] ) );
}
