<?php
/** Hands replays to desk.js, which judges them in the organiser’s browser and opens them. Nothing that it finds is stored on the site. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** A table of fewer days is judged with the days before it, since a few holes show nothing. */
const FEWEST_DAYS_JUDGED = 31;

function enqueue_desk(): void {
	enqueue_game();
	wp_enqueue_script( 'golf-solitaire-desk', asset_url( 'desk.js' ), array( 'wp-i18n' ), VERSION, true );
	wp_set_script_translations( 'golf-solitaire-desk', 'golf-solitaire' );
}

/** @param object[] $standings The players to judge. */
function render_fair_play( Period $period, array $standings ): void {
	$players = array();
	foreach ( $standings as $standing ) {
		$players[ $standing->player_id ] = array(
			'id'      => $standing->player_id,
			'name'    => $standing->name,
			'place'   => $standing->place,
			'address' => player_address( $standing->player_id ),
			'holes'   => array(),
		);
	}
	$scores = select_rows(
		'SELECT s.player_id, s.day, s.replay FROM ' . COUNTED_SCORES . ' WHERE s.series_id = %s AND s.day BETWEEN %s AND %s AND s.player_id IN (' . placeholders_for( $players ) . ') ORDER BY s.day',
		$period->series->id,
		min( $period->from, add_days( $period->latest_day(), 1 - FEWEST_DAYS_JUDGED ) ),
		$period->to,
		...array_keys( $players )
	);
	foreach ( $scores as $score ) {
		$players[ $score->player_id ]['holes'][ $score->day ] = $score->replay;
	}
	printf(
		'<section class="golf-fair-play" data-worker="%s" data-players="%s"><h3>%s</h3><p role="status"></p><progress aria-label="%3$s"></progress></section>',
		esc_url( asset_url( 'judging-worker.js' ) ),
		esc_attr( as_typed( wp_json_encode( array_values( $players ) ) ) ),
		esc_attr__( 'Fair play', 'golf-solitaire' )
	);
}
