<?php
/** The Settings tab: each series’ seasons, and for an administrator a backup and what deleting the plugin does. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

function load_settings_tab( string $action ): callable {
	$all     = Series::all();
	$series  = $all[ parameter( 'series' ) ] ?? null;
	$outcome = null;
	if ( in_array( $action, array( 'backup', 'on-delete' ), true ) && ! current_user_can( 'manage_options' ) ) {
		wp_die( esc_html__( 'Only an administrator can do that.', 'golf-solitaire' ), 403 );
	}
	if ( 'backup' === $action ) {
		send_backup();
		exit;
	}
	if ( 'on-delete' === $action ) {
		update_option( DELETE_DATA_OPTION, parameter( 'delete-data' ) ? 1 : 0, false );
		$outcome = __( 'Saved.', 'golf-solitaire' );
	} elseif ( $series && 'add-season' === $action ) {
		$outcome = add_season( $series, read_date( parameter( 'from' ) ), read_date( parameter( 'to' ) ) );
	} elseif ( $series && 'delete-season' === $action ) {
		$series->set_seasons( array_diff_key( $series->seasons, array( parameter( 'from' ) => true ) ) );
		$outcome = __( 'The season is deleted. Its scores are kept.', 'golf-solitaire' );
	}
	return function () use ( $all, $outcome ): void {
		render_outcome( $outcome );
		array_map( __NAMESPACE__ . '\render_series_settings', $all );
		if ( current_user_can( 'manage_options' ) ) {
			render_data_settings();
		}
	};
}

/** @return string|\WP_Error */
function add_season( Series $series, ?string $from, ?string $to ) {
	if ( ! $from || ! $to || $to < $from || day_number( $to ) - day_number( $from ) >= Season::MOST_DAYS ) {
		/* translators: %d: the longest season. */
		return new \WP_Error( 'dates', sprintf( __( 'A season needs a first day, and a last day that is not before it. It can be up to %d days long.', 'golf-solitaire' ), Season::MOST_DAYS ) );
	}
	foreach ( $series->seasons as $first => $last ) {
		if ( $from <= $last && $to >= $first ) {
			/* translators: %s: two dates. */
			return new \WP_Error( 'overlap', sprintf( __( 'That overlaps the season of %s.', 'golf-solitaire' ), show_dates( $first, $last ) ) );
		}
	}
	$series->set_seasons( $series->seasons + array( $from => $to ) );
	return __( 'The season is added.', 'golf-solitaire' );
}

function render_series_settings( Series $series ): void {
	$address = screen_address( 'settings', array( 'series' => $series->id ) );
	$today   = $series->settings_on( $series->today() );
	/* translators: 1: a rule, 2: a difficulty, 3: a time zone. */
	render_heading( series_label( $series->name ), sprintf( __( 'Today’s rule is “%1$s” and its difficulty is “%2$s”. The day turns at midnight in %3$s.', 'golf-solitaire' ), $today['rule'], $today['difficulty'], $series->time_zone() ) );
	render_notice( 'info', pending_change_note( $series ) );
	render_home( $series );

	printf( '<h3>%s</h3><p>%s</p>', esc_html__( 'Seasons', 'golf-solitaire' ), esc_html__( 'Each calendar month is a season, unless you give dates of your own. Then only those are.', 'golf-solitaire' ) );
	foreach ( $series->seasons as $from => $to ) {
		open_form( $address, 'delete-season' );
		printf( '<input type="hidden" name="from" value="%s"><strong>%s</strong>', esc_attr( $from ), esc_html( show_dates( $from, $to ) ) );
		close_form( __( 'Delete', 'golf-solitaire' ) );
	}
	open_form( $address, 'add-season' );
	printf(
		'<label>%s <input type="date" name="from" required></label><label>%s <input type="date" name="to" required></label>',
		esc_html__( 'First day', 'golf-solitaire' ),
		esc_html__( 'Last day', 'golf-solitaire' )
	);
	close_form( __( 'Add a season', 'golf-solitaire' ) );
}

function render_home( Series $series ): void {
	$home = $series->home ? $series->home->as_it_is_now() : null;
	if ( ! $home || ! $home->post_id ) {
		printf( '<p>%s</p>', esc_html( $home ? __( 'These come from the game in a widget or a template.', 'golf-solitaire' ) : __( 'The page that these came from no longer has the leaderboard.', 'golf-solitaire' ) ) );
		return;
	}
	$title = get_the_title( $home->post_id ) ?: __( '(no title)', 'golf-solitaire' );
	printf(
		'<p>%s <a href="%s">%s</a></p>',
		esc_html__( 'To change these, edit the game in', 'golf-solitaire' ),
		esc_url( get_edit_post_link( $home->post_id ) ?? get_permalink( $home->post_id ) ),
		esc_html( $title )
	);
}

function render_data_settings(): void {
	$address = screen_address( 'settings' );
	render_heading( __( 'Backup', 'golf-solitaire' ), __( 'This file has every player, score and saved game. To go back to it, import it with your host’s database tool, such as phpMyAdmin.', 'golf-solitaire' ) );
	open_form( $address, 'backup' );
	close_form( __( 'Download a backup', 'golf-solitaire' ) );

	render_heading( __( 'Deleting the plugin', 'golf-solitaire' ), __( 'Scores and progress are kept when the plugin is deleted, and are there again when you next install it.', 'golf-solitaire' ) );
	open_form( $address, 'on-delete' );
	printf( '<label><input type="checkbox" name="delete-data" value="1" %s> %s</label>', checked( get_option( DELETE_DATA_OPTION ), 1, false ), esc_html__( 'Delete all scores and progress along with the plugin', 'golf-solitaire' ) );
	close_form( __( 'Save', 'golf-solitaire' ) );
}
