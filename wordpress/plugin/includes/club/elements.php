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

/** The calendar that a board keeps, as settings for its game, which must agree with it on today. */
function calendar_for( array $settings ): array {
	if ( ! is_on( $settings, 'leaderboard' ) ) {
		return array();
	}
	$board = new Board( $settings );
	return array(
		'time-zone'  => $board->time_zone,
		'first-date' => $board->first_date ?? '',
	);
}

/** Adds to $problems what it cannot do. */
function render_club( array $settings, array &$problems ): string {
	$html = '';
	if ( is_on( $settings, 'progress' ) ) {
		add_option( PROGRESS_OPTION, 1 );
		$html .= render_club_element( 'golf-sync', rest_url( REST_NAMESPACE . '/progress' ) );
	}
	if ( is_on( $settings, 'leaderboard' ) ) {
		has_scores_table() || make_scores_table();
		$signed = ( new Board( $settings ) )->sign( (int) get_the_ID() );
		$html  .= render_club_element( 'golf-leaderboard', add_query_arg( 'board', $signed, rest_url( REST_NAMESPACE . '/scores' ) ) );
	}
	array_push( $problems, ...club_problems( $settings ) );
	return $html;
}

/** The plugin's script gives the element its game and its nonces, and shows the link. */
function render_club_element( string $tag, string $address ): string {
	enqueue_club();
	return sprintf(
		'<%1$s src="%2$s" data-nonces="%3$s"><a slot="sign-in" href="%4$s" style="display:none;color:inherit">%5$s</a></%1$s>',
		$tag,
		escape( wp_make_link_relative( $address ) ),
		escape( admin_url( 'admin-ajax.php?action=' . NONCE_ACTION, 'relative' ) ),
		escape( wp_login_url( page_address() ) ),
		// WordPress's own words, which it has in the site's language.
		escape( __( 'Log in' ) )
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
	if ( $has_board && ! has_scores_table() ) {
		$problems[] = __( 'The table for scores could not be made. Ask your host to let WordPress create tables.', 'golf-solitaire' );
	}
	if ( ! $has_board && is_on( $settings, 'guests' ) ) {
		$problems[] = __( 'Guests can post only with leaderboard="on".', 'golf-solitaire' );
	}
	return $problems;
}
